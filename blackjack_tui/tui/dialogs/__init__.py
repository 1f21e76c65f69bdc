"""Questions and notices, shown over another screen."""
