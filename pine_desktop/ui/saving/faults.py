from pine_desktop.ui.saving.error_handler import ErrorHandler as Faults

__all__ = ["Faults"]
