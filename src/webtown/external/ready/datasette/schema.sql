CREATE TABLE species (id INTEGER PRIMARY KEY, name TEXT, family TEXT);
CREATE VIRTUAL TABLE species_fts USING fts5 (name, family, content="species");
CREATE TABLE places (id INTEGER PRIMARY KEY, name TEXT, habitat TEXT);
CREATE TABLE observers (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE sightings (
  id INTEGER PRIMARY KEY,
  species INTEGER REFERENCES species (id),
  place INTEGER REFERENCES places (id),
  observer INTEGER REFERENCES observers (id),
  day TEXT,
  birds INTEGER,
  weather TEXT
);
CREATE VIEW totals AS
SELECT name, family, sum(birds) AS birds
FROM sightings JOIN species ON species.id = sightings.species
GROUP BY name;
