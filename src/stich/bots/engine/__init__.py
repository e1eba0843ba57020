"""Python that drives the kernels: views in, sampled deals and playouts out. Nothing is public."""
