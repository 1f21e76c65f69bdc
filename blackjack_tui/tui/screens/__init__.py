"""One module for each screen. All but the table are imported when first opened."""
