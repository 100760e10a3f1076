from tests.support.scripted_models import headless, scripted

__all__ = ["headless", "scripted"]
