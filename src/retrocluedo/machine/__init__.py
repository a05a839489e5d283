"""The simulated micro: input events in, one frame and its sound out."""
