"""The command language: each verb reads its words and hands the work to the engine."""
