"""Forms: a record for each field, and the widgets that show, step and edit one."""
