"""What the page can ask for. `registry` lists the operations, and calls one."""
