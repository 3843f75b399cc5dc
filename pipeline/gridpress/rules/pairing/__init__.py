"""Rules that pair things off, one to one."""
