"""How the rules’ values are put into English."""
