import pytest

from tests.web.phones import Handset, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    phone = Handset(browser)
    yield phone
    phone.page.context.close()
    assert not phone.errors
