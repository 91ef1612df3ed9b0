"""The dice tray: solids, their motion and their sound."""
