"""What runs the machine: a window, or a script."""
