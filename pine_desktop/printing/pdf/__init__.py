"""Writing pages to a PDF or a printer, with bookmarks, forms and attachments."""
