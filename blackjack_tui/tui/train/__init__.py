"""`t`: what to practise next."""
