"""Page designs, printers' demands and fonts: the data files, and the code that checks them."""
