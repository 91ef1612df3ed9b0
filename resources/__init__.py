"""Games, help, icons and the example campaign, installed as pine_desktop.resources."""
