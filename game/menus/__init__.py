"""What the menus offer and say, in the window and on the site. Nothing here draws."""
