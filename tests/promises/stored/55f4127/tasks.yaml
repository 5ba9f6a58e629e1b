- id: to-denver
  task: Search for a one-way flight from Boston to Denver on February 20 for 3 adults.
  start_url: http://flights.localhost/
  max_steps: 30
  evaluator:
    type: FlightBookingEvaluator
    expected_origin: BOS
    expected_destination: DEN
    expected_departure_date: 2026-02-20
    expected_passengers: 3

- id: to-sao-paulo
  task: Take a flight from Miami to São Paulo on March 14 to the checkout.
  start_url: http://flights.localhost/
  evaluator:
    type: FlightBookingEvaluator
    expected_origin: MIA
    expected_destination: São Paulo
    expected_departure_date: 2026-03-14
    must_reach_checkout: true
