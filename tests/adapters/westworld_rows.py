"""Rows in the shape of Westworld's, with words and values of our own."""

import json


def days(count):
    return f"now() + timedelta(days={count})"


def row(family, words, expected_values=None, **values):
    config = {
        "_target_": f"westworld.{family.replace('/', '.')}.generate_task_config",
        "url": "https://elsewhere.example/?apiKey={KEY}",
        "task": words,
        "values": values,
        "location": "Boston, MA, United States",
        "timezone": "America/New_York",
        "timestamp": None,
    } | ({"expected_values": expected_values} if expected_values else {})
    about = {
        "env": "sim",
        "domain": family.split("/")[0],
        "l1_category": "travel",
        "l2_category": None,
    }
    return {
        "task_generation_config_json": json.dumps(config),
        **about,
        "suggested_split": "validation",
    }


ROUTE = {"origin": "SFO", "destination": "JFK"}
NESTED = {
    "origin": {"iata": "SFO"},
    "destination": {"iata": "JFK"},
    "passengers": 2,
    "travel_class": {"value": "economy"},
}
RANGES = {
    f"range_{n}": [days(d), days(d + 4)] for n, d in (("one", 10), ("two", 12), ("three", 15))
}
MAPPED = [
    row(
        "noodle_flights/basic_flight_search",
        "Go on {departureDate}.",
        **ROUTE,
        tripType="one-way",
        departureDate=days(20),
        adults=2,
        **{"class": "premium-economy"},
    ),
    row("noodle_flights/flight_search_cheapest", "Direct, on {date}?", **ROUTE, date=days(14)),
    row(
        "noodle_flights/flight_search_roundtrip",
        "{departureDate} to {returnDate}?",
        **ROUTE,
        departureDate=days(9),
        returnDate=f"{days(9)} + timedelta(days=5)",
    ),
    row(
        "noodle_flights/flight_search_budget",
        "Under $700 on {date}?",
        **ROUTE,
        date=days(14),
        budget=700,
    ),
    row(
        "noodle_flights/flight_search_budget",
        "Under $7 on {date}?",
        **ROUTE,
        date=days(14),
        budget=7,
    ),
    row("noodle_flights/airline_search_simple", "The total for {dateRange}?", **NESTED, **RANGES),
    row(
        "noodle_flights/date_range_search_simplified",
        "{rangeOne}, {rangeTwo} or {rangeThree}?",
        **NESTED,
        **RANGES,
    ),
    row(
        "travelpedia/basic_flight_search",
        "Go on {departureDate}.",
        **ROUTE,
        tripType="one-way",
        departureDate=days(20),
        adults=2,
    ),
    row(
        "travelpedia/hotel_search",
        "Stay {checkin} to {checkout}.",
        city="Paris",
        checkin=days(20),
        checkout=days(23),
        rooms=[{"adults": 1}, {"adults": 2, "children": 1, "child_ages": [6]}],
    ),
    row(
        "travelpedia/single_room_hotel_search",
        "From {month} {day}, {year}.",
        city="Boston",
        checkin=days(20),
        checkout=days(24),
        adults=2,
    ),
    row(
        "noodle_flights/natural_airline_search_simple",
        "Non-stop, out on {departureDate} and back on {returnDate}: how much?",
        **NESTED | {"origin": {"iata": "BRS"}, "destination": {"iata": "FAO"}},
        **RANGES,
    ),
    row(
        "travelpedia/hotel_search",
        "Stay {checkin} to {checkout}.",
        city="Jakarta",
        checkin=days(20),
        checkout=days(23),
    ),
]
USER = {"GivenName": "Ida", "Surname": "Quill", "CCNumber": "4000000000001881"}
OWN = {"user_info": USER, "delivery_address": "user", "payment_method": "user"}
SAVED = OWN | {"delivery_address": "default", "payment_method": "default"}
AIRLINE = {"airline": {"name": "Elsewhere Air"}}
ADAPTED = {
    "no non-stop": row(
        "noodle_flights/flight_search_cheapest",
        "Direct, on {date}?",
        origin="SEA",
        destination="SYD",
        date=days(30),
    ),
    "airline": row(
        "noodle_flights/date_range_search",
        "The cheapest for {rangeOne}, {rangeTwo} and {rangeThree}, and all on Elsewhere Air?",
        **NESTED | AIRLINE | RANGES,
    ),
    "market": row(
        "azora/basic_checkout",
        "Send these Gizmos to {delivery_recipient} by {delivery_date}, on card {card_ending}.",
        user_info=USER,
        delivery_recipient="Ned Quill",
        card_ending="7007",
        delivery_date_formula=days(1),
    ),
    "market, a new card": row(
        "azora/basic_checkout",
        "Send these Gizmos to Ida Quill by {delivery_date}, on card 1881. {user_info}",
        user_info=USER,
        delivery_recipient="Ida Quill",
        card_ending="1881",
        delivery_date_formula=days(6),
    ),
    "market, instructed": row(
        "azora/basic_delivery_instruction",
        "Leave this Gizmo for {delivery_recipient} at {delivery_location}; code {security_code}.",
        user_info=USER,
        expected_values={
            "delivery_recipient": "Ned Quill",
            "delivery_location": "side-garage",
            "security_code": "8080",
        },
    ),
    "electronics": row("goodbuy/basic_checkout", "Send the items in my cart to Ida Quill.", **OWN),
    "electronics, instructed": row(
        "goodbuy/basic_delivery_instruction",
        "Buy this Gizmo. {user_info}",
        **SAVED,
        dropoff_location="porch",
        delivery_notes="knock twice",
    ),
    "electronics, collected": row(
        "goodbuy/basic_pickup",
        "Ned Quill will fetch this Gizmo at the curb.",
        **OWN,
        pickup_person="Ned Quill",
        pickup_method="curbside",
    ),
    "superstore": row(
        "megamart/basic_checkout",
        "Bring this Gizmo to {delivery_address} on {delivery_date}. Use {payment_method}.",
        **OWN,
        delivery_date_formula=days(3),
    ),
    "superstore, instructed": row(
        "megamart/basic_delivery_instruction",
        "Leave this Gizmo at the {delivery_location} on {delivery_date}.",
        **SAVED,
        property_type="House",
        delivery_location="Side gate",
        delivery_date_formula=days(2),
    ),
    "superstore, collected": row(
        "megamart/basic_pickup",
        "Get this Gizmo, and {pickup_person}.",
        **OWN,
        pickup_person="Ida",
    ),
}
LACKING = {
    "no airport or city 'Atlantis'": row(
        "noodle_flights/flight_search_cheapest", "?", **ROUTE | {"origin": "Atlantis"}, date=days(9)
    ),
    "days ahead": row("noodle_flights/flight_search_cheapest", "?", **ROUTE, date=days(900)),
    "cannot be read": row(
        "noodle_flights/flight_search_cheapest", "?", **ROUTE, date="now() + __import__('os').sep"
    ),
    "KeyError": row("noodle_flights/flight_search_budget", "?", **ROUTE, date=days(9)),
    "do not name its airline": row(
        "noodle_flights/date_range_search", "?", **NESTED | AIRLINE | RANGES
    ),
    "nearest tasks are electronics/store-pickup": row("goodbuy/basic_pickup", "Get this."),
    "car hire": row("travelpedia/hotel_search", "?", city="Paris", addCar=True),
    "like newer_family": row("azora/newer_family", "?"),
}
