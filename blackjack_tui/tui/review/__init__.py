"""`v`: looking back."""
