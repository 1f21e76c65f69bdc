"""What a front end plays through: a `Session`, and the `Mode` and `Recorder` that it is given."""
