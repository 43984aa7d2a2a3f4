"""Light widgets that every screen shares. They draw text as text, never as markup."""
