"""Terms that are kept or fixed, and the files that hold them."""
