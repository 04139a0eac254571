from inspect import signature
from pkgutil import resolve_name

import pytest

from game.ui import routes

ROUTES = {name: route for name, route in vars(routes).items() if isinstance(route, routes.Route)}


@pytest.mark.parametrize("name", ROUTES)
def test_a_route_leads_to_something_that_takes_the_app_first(name):
    assert next(iter(signature(resolve_name(ROUTES[name].target)).parameters)) == "app"
