"""The rules, the shortcuts and the credits."""
