"""Speed and memory, each as a ratio to a bare Textual app measured in the same run."""
