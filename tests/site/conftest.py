from tests.web.conftest import browser, phone

__all__ = ["browser", "phone"]
