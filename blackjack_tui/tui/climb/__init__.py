"""The screens and pictures of the climb."""
