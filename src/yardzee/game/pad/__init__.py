"""The score pad, a family of one."""
