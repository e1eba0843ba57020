"""Training the policy of `hard` by self-play. It needs PyTorch, from the extra `train`."""
