"""What is allowed at a table, what is kept, and what comes next. Nothing here imports pygame."""
