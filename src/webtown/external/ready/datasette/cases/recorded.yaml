version: 1
cases:
  - name: http-home/1
    level: T1
    kind: http
    steps:
      - {request: /, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey/1
    level: T1
    kind: http
    steps:
      - {request: /survey, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey-observers/1
    level: T1
    kind: http
    steps:
      - {request: /survey/observers, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey-observers/2
    level: T1
    kind: http
    steps:
      - {request: /survey/observers/2, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey-observers-csv/1
    level: T1
    kind: http
    steps:
      - {request: '/survey/observers.csv?_size=max', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey-places/1
    level: T1
    kind: http
    steps:
      - {request: /survey/places, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey-places/2
    level: T1
    kind: http
    steps:
      - {request: /survey/places/6, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey-places-csv/1
    level: T1
    kind: http
    steps:
      - {request: '/survey/places.csv?_size=max', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey-sightings/1
    level: T1
    kind: http
    steps:
      - {request: /survey/sightings, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey-sightings/2
    level: T1
    kind: http
    steps:
      - {request: /survey/sightings/9, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey-sightings-csv/1
    level: T1
    kind: http
    steps:
      - {request: '/survey/sightings.csv?_labels=on&_size=max', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey-sightings-json/1
    level: T1
    kind: http
    steps:
      - {request: '/survey/sightings.json?_labels=on', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey-species/1
    level: T1
    kind: http
    steps:
      - {request: /survey/species, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey-species/2
    level: T1
    kind: http
    steps:
      - {request: /survey/species/11, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey-species-csv/1
    level: T1
    kind: http
    steps:
      - {request: '/survey/species.csv?_size=max', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey-totals/1
    level: T1
    kind: http
    steps:
      - {request: /survey/totals, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-survey-totals-csv/1
    level: T1
    kind: http
    steps:
      - {request: '/survey/totals.csv?_size=max', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: look-home/1
    steps:
      - goto: /
      - checkpoint: page
  - name: look-home/2
    viewport: phone
    steps:
      - goto: /
      - checkpoint: page
  - name: look-survey/1
    steps:
      - goto: /survey
      - checkpoint: page
  - name: look-survey/2
    viewport: phone
    steps:
      - goto: /survey
      - checkpoint: page
  - name: look-survey/3
    viewport: phone
    steps:
      - goto: '/survey?_show_hidden=1'
      - checkpoint: page
  - name: look-survey/4
    steps:
      - goto: '/survey?sql=select+id%2C+species%2C+place%2C+observer%2C+day%2C+birds%2C+weather+from+sightings+order+by+id+limit+21'
      - checkpoint: page
  - name: look-survey/5
    viewport: phone
    steps:
      - goto: '/survey?sql=select+id%2C+species%2C+place%2C+observer%2C+day%2C+birds%2C+weather+from+sightings+order+by+id+limit+21'
      - checkpoint: page
  - name: look-survey/6
    steps:
      - goto: '/survey?sql=select+id%2C+species%2C+place%2C+observer%2C+day%2C+birds%2C+weather+from+sightings+order+by+id+limit+21&_hide_sql=1'
      - checkpoint: page
  - name: look-survey/7
    viewport: phone
    steps:
      - goto: '/survey?sql=select+id%2C+species%2C+place%2C+observer%2C+day%2C+birds%2C+weather+from+sightings+order+by+id+limit+21&_hide_sql=1'
      - checkpoint: page
  - name: look-survey/8
    steps:
      - goto: '/survey?sql=select+id%2C+name%2C+family+from+species+order+by+id+limit+21'
      - checkpoint: page
  - name: look-survey/9
    viewport: phone
    steps:
      - goto: '/survey?sql=select+id%2C+name%2C+family+from+species+order+by+id+limit+21'
      - checkpoint: page
  - name: look-survey/10
    viewport: phone
    steps:
      - goto: '/survey?sql=select+name%2C+family%2C+birds+from+totals+where+%22family%22+%3D+%3Ap0++limit+21&p0=Ducks'
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey/11
    steps:
      - goto: '/survey?sql=select+name%2C+family%2C+birds+from+totals+where+%22family%22+%3D+%3Ap0++limit+21&p0=Ducks'
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey/12
    viewport: phone
    steps:
      - goto: '/survey?sql=select+name%2C+family%2C+birds+from+totals+where+%22family%22+%3D+%3Ap0++limit+21&p0=Ducks&_hide_sql=1'
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey/13
    steps:
      - goto: '/survey?sql=select+name%2C+family%2C+birds+from+totals+where+%22family%22+%3D+%3Ap0++limit+21&p0=Ducks&_hide_sql=1'
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey/14
    steps:
      - goto: '/survey?sql=select+id%2C+name%2C+family+from+species+order+by+id+limit+21&_hide_sql=1'
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey/15
    viewport: phone
    steps:
      - goto: '/survey?sql=select+id%2C+name%2C+family+from+species+order+by+id+limit+21&_hide_sql=1'
      - checkpoint: page
  - name: look-survey/16
    viewport: phone
    steps:
      - goto: '/survey?sql=select+id%2C+name%2C+family+from+species+where+%22family%22+%3D+%3Ap0+order+by+id+limit+21&p0=Ducks'
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey/17
    steps:
      - goto: '/survey?sql=select+id%2C+name%2C+family+from+species+where+%22family%22+%3D+%3Ap0+order+by+id+limit+21&p0=Ducks'
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey/18
    viewport: phone
    steps:
      - goto: '/survey?sql=select+id%2C+name%2C+family+from+species+where+%22family%22+%3D+%3Ap0+order+by+id+limit+21&p0=Ducks&_hide_sql=1'
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey/19
    steps:
      - goto: '/survey?sql=select+id%2C+name%2C+family+from+species+where+%22family%22+%3D+%3Ap0+order+by+id+limit+21&p0=Ducks&_hide_sql=1'
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-observers/1
    steps:
      - goto: /survey/observers
      - checkpoint: page
  - name: look-survey-observers/2
    viewport: phone
    steps:
      - goto: /survey/observers
      - checkpoint: page
  - name: look-survey-observers/3
    steps:
      - goto: /survey/observers/10
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-observers/4
    viewport: phone
    steps:
      - goto: /survey/observers/10
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-observers/5
    steps:
      - goto: /survey/observers/3
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-observers/6
    viewport: phone
    steps:
      - goto: /survey/observers/3
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-observers/7
    steps:
      - goto: '/survey/observers?_sort_desc=id'
      - checkpoint: page
  - name: look-survey-observers/8
    viewport: phone
    steps:
      - goto: '/survey/observers?_sort_desc=id'
      - checkpoint: page
  - name: look-survey-observers/9
    steps:
      - goto: '/survey/observers?_sort=name'
      - checkpoint: page
  - name: look-survey-observers/10
    viewport: phone
    steps:
      - goto: '/survey/observers?_sort=name'
      - checkpoint: page
  - name: look-survey-observers/11
    steps:
      - goto: '/survey/observers?_sort=id'
      - checkpoint: page
  - name: look-survey-observers/12
    viewport: phone
    steps:
      - goto: '/survey/observers?_sort=id'
      - checkpoint: page
  - name: look-survey-observers/13
    viewport: phone
    steps:
      - goto: '/survey/observers?_sort_desc=name'
      - checkpoint: page
  - name: look-survey-observers/14
    steps:
      - goto: '/survey/observers?_sort_desc=name'
      - checkpoint: page
  - name: look-survey-places/1
    steps:
      - goto: /survey/places
      - checkpoint: page
  - name: look-survey-places/2
    viewport: phone
    steps:
      - goto: /survey/places
      - checkpoint: page
  - name: look-survey-places/3
    steps:
      - goto: /survey/places/1
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-places/4
    viewport: phone
    steps:
      - goto: /survey/places/1
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-places/5
    steps:
      - goto: /survey/places/4
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-places/6
    viewport: phone
    steps:
      - goto: /survey/places/4
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-places/7
    steps:
      - goto: '/survey/places?_facet=habitat'
      - checkpoint: page
  - name: look-survey-places/8
    viewport: phone
    steps:
      - goto: '/survey/places?_facet=habitat'
      - checkpoint: page
  - name: look-survey-places/9
    steps:
      - goto: '/survey/places?_sort_desc=id'
      - checkpoint: page
  - name: look-survey-places/10
    viewport: phone
    steps:
      - goto: '/survey/places?_sort_desc=id'
      - checkpoint: page
  - name: look-survey-places/11
    steps:
      - goto: '/survey/places?_sort=name'
      - checkpoint: page
  - name: look-survey-places/12
    viewport: phone
    steps:
      - goto: '/survey/places?_sort=name'
      - checkpoint: page
  - name: look-survey-places/13
    steps:
      - goto: '/survey/places?_facet=habitat&habitat=farmland'
      - checkpoint: page
  - name: look-survey-places/14
    viewport: phone
    steps:
      - goto: '/survey/places?_facet=habitat&habitat=farmland'
      - checkpoint: page
  - name: look-survey-places/15
    steps:
      - goto: '/survey/places?_facet=habitat&_sort_desc=id'
      - checkpoint: page
  - name: look-survey-places/16
    viewport: phone
    steps:
      - goto: '/survey/places?_facet=habitat&_sort_desc=id'
      - checkpoint: page
  - name: look-survey-places/17
    steps:
      - goto: '/survey/places?_facet=habitat&_sort=name'
      - checkpoint: page
  - name: look-survey-places/18
    viewport: phone
    steps:
      - goto: '/survey/places?_facet=habitat&_sort=name'
      - checkpoint: page
  - name: look-survey-places/19
    steps:
      - goto: '/survey/places?habitat=farmland'
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-places/20
    viewport: phone
    steps:
      - goto: '/survey/places?habitat=farmland'
      - checkpoint: page
  - name: look-survey-places/21
    viewport: phone
    steps:
      - goto: '/survey/places?_facet=habitat&habitat=farmland&_sort_desc=id'
      - checkpoint: page
  - name: look-survey-places/22
    steps:
      - goto: '/survey/places?_facet=habitat&habitat=farmland&_sort_desc=id'
      - checkpoint: page
  - name: look-survey-places/23
    viewport: phone
    steps:
      - goto: '/survey/places?_facet=habitat&habitat=farmland&_sort=name'
      - checkpoint: page
  - name: look-survey-places/24
    steps:
      - goto: '/survey/places?_facet=habitat&habitat=farmland&_sort=name'
      - checkpoint: page
  - name: look-survey-places/25
    viewport: phone
    steps:
      - goto: '/survey/places?habitat=farmland&_sort_desc=id'
      - checkpoint: page
  - name: look-survey-places/26
    steps:
      - goto: '/survey/places?habitat=farmland&_sort_desc=id'
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-places/27
    viewport: phone
    steps:
      - goto: '/survey/places?habitat=farmland&_sort=name'
      - checkpoint: page
  - name: look-survey-places/28
    steps:
      - goto: '/survey/places?habitat=farmland&_sort=name'
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-places/29
    steps:
      - goto: '/survey/places?_sort=habitat'
      - checkpoint: page
  - name: look-survey-sightings/1
    steps:
      - goto: /survey/sightings
      - checkpoint: page
  - name: look-survey-sightings/2
    viewport: phone
    steps:
      - goto: /survey/sightings
      - checkpoint: page
  - name: look-survey-sightings/3
    steps:
      - goto: /survey/sightings/1
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-sightings/4
    viewport: phone
    steps:
      - goto: /survey/sightings/1
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-sightings/5
    steps:
      - goto: '/survey/sightings?_facet=species'
      - checkpoint: page
  - name: look-survey-sightings/6
    viewport: phone
    steps:
      - goto: '/survey/sightings?_facet=species'
      - checkpoint: page
  - name: look-survey-sightings/7
    steps:
      - goto: /survey/sightings/2
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-sightings/8
    viewport: phone
    steps:
      - goto: /survey/sightings/2
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-sightings/9
    viewport: phone
    steps:
      - goto: '/survey/sightings?_facet_date=day'
      - checkpoint: page
  - name: look-survey-sightings/10
    steps:
      - goto: '/survey/sightings?_facet_date=day'
      - checkpoint: page
  - name: look-survey-sightings/11
    steps:
      - goto: '/survey/sightings?_sort_desc=id'
      - checkpoint: page
  - name: look-survey-sightings/12
    viewport: phone
    steps:
      - goto: '/survey/sightings?_sort_desc=id'
      - checkpoint: page
  - name: look-survey-sightings/13
    steps:
      - goto: '/survey/sightings?_sort=species'
      - checkpoint: page
  - name: look-survey-sightings/14
    viewport: phone
    steps:
      - goto: '/survey/sightings?_sort=species'
      - checkpoint: page
  - name: look-survey-sightings/15
    steps:
      - goto: '/survey/sightings?_next=20'
      - checkpoint: page
  - name: look-survey-sightings/16
    viewport: phone
    steps:
      - goto: '/survey/sightings?_next=20'
      - checkpoint: page
  - name: look-survey-sightings/17
    viewport: phone
    steps:
      - goto: '/survey/sightings?species=5'
      - checkpoint: page
  - name: look-survey-sightings/18
    steps:
      - goto: '/survey/sightings?species=5'
      - checkpoint: page
  - name: look-survey-sightings/19
    steps:
      - goto: '/survey/sightings?place=1'
      - checkpoint: page
  - name: look-survey-sightings/20
    viewport: phone
    steps:
      - goto: '/survey/sightings?place=1'
      - checkpoint: page
  - name: look-survey-sightings/21
    steps:
      - goto: '/survey/sightings?observer=10'
      - checkpoint: page
  - name: look-survey-sightings/22
    viewport: phone
    steps:
      - goto: '/survey/sightings?observer=10'
      - checkpoint: page
  - name: look-survey-sightings/23
    viewport: phone
    steps:
      - goto: '/survey/sightings?_facet=species&_facet_date=day'
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-survey-sightings/24
    steps:
      - goto: '/survey/sightings?_facet=species&_facet_date=day'
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-survey-sightings/25
    viewport: phone
    steps:
      - goto: '/survey/sightings?_facet=species&species=1'
      - checkpoint: page
  - name: look-survey-sightings/26
    steps:
      - goto: '/survey/sightings?_facet=species&species=1'
      - checkpoint: page
  - name: look-survey-sightings/27
    steps:
      - goto: '/survey/sightings?_facet=species&_sort_desc=id'
      - checkpoint: page
  - name: look-survey-sightings/28
    viewport: phone
    steps:
      - goto: '/survey/sightings?_facet=species&_sort_desc=id'
      - checkpoint: page
  - name: look-survey-sightings/29
    steps:
      - goto: '/survey/sightings?_facet=species&_sort=species'
      - checkpoint: page
  - name: look-survey-sightings/30
    viewport: phone
    steps:
      - goto: '/survey/sightings?_facet=species&_sort=species'
      - checkpoint: page
  - name: look-survey-species/1
    viewport: phone
    steps:
      - goto: /survey/species
      - checkpoint: page
  - name: look-survey-species/2
    steps:
      - goto: /survey/species
      - checkpoint: page
  - name: look-survey-species/3
    steps:
      - goto: /survey/species/5
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-species/4
    viewport: phone
    steps:
      - goto: /survey/species/5
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-species/5
    steps:
      - goto: /survey/species/1
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-species/6
    viewport: phone
    steps:
      - goto: /survey/species/1
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-species/7
    steps:
      - goto: '/survey/species?_facet=family'
      - checkpoint: page
  - name: look-survey-species/8
    viewport: phone
    steps:
      - goto: '/survey/species?_facet=family'
      - checkpoint: page
  - name: look-survey-species/9
    steps:
      - goto: '/survey/species?_sort_desc=id'
      - checkpoint: page
  - name: look-survey-species/10
    viewport: phone
    steps:
      - goto: '/survey/species?_sort_desc=id'
      - checkpoint: page
  - name: look-survey-species/11
    steps:
      - goto: '/survey/species?_sort=name'
      - checkpoint: page
  - name: look-survey-species/12
    viewport: phone
    steps:
      - goto: '/survey/species?_sort=name'
      - checkpoint: page
  - name: look-survey-species/13
    viewport: phone
    steps:
      - goto: '/survey/species?_facet=family&family=Ducks'
      - checkpoint: page
  - name: look-survey-species/14
    steps:
      - goto: '/survey/species?_facet=family&family=Ducks'
      - checkpoint: page
  - name: look-survey-species/15
    steps:
      - goto: '/survey/species?_facet=family&_sort_desc=id'
      - checkpoint: page
  - name: look-survey-species/16
    viewport: phone
    steps:
      - goto: '/survey/species?_facet=family&_sort_desc=id'
      - checkpoint: page
  - name: look-survey-species/17
    steps:
      - goto: '/survey/species?_facet=family&_sort=name'
      - checkpoint: page
  - name: look-survey-species/18
    viewport: phone
    steps:
      - goto: '/survey/species?_facet=family&_sort=name'
      - checkpoint: page
  - name: look-survey-species/19
    steps:
      - goto: '/survey/species?family=Ducks'
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-species/20
    viewport: phone
    steps:
      - goto: '/survey/species?family=Ducks'
      - checkpoint: page
  - name: look-survey-species/21
    steps:
      - goto: '/survey/species?_facet=family&family=Ducks&_sort_desc=id'
      - checkpoint: page
  - name: look-survey-species/22
    viewport: phone
    steps:
      - goto: '/survey/species?_facet=family&family=Ducks&_sort_desc=id'
      - checkpoint: page
  - name: look-survey-species/23
    steps:
      - goto: '/survey/species?_facet=family&family=Ducks&_sort=name'
      - checkpoint: page
  - name: look-survey-species/24
    viewport: phone
    steps:
      - goto: '/survey/species?_facet=family&family=Ducks&_sort=name'
      - checkpoint: page
  - name: look-survey-species/25
    viewport: phone
    steps:
      - goto: '/survey/species?family=Ducks&_sort_desc=id'
      - checkpoint: page
  - name: look-survey-species/26
    steps:
      - goto: '/survey/species?family=Ducks&_sort_desc=id'
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-species/27
    viewport: phone
    steps:
      - goto: '/survey/species?family=Ducks&_sort=name'
      - checkpoint: page
  - name: look-survey-species/28
    steps:
      - goto: '/survey/species?family=Ducks&_sort=name'
      - {checkpoint: page, masks: [text "Queries took"]}
  - name: look-survey-species/29
    steps:
      - goto: '/survey/species?_sort=family'
      - checkpoint: page
  - name: look-survey-species/30
    viewport: phone
    steps:
      - goto: '/survey/species?_sort=family'
      - checkpoint: page
  - name: look-survey-totals/1
    steps:
      - goto: /survey/totals
      - checkpoint: page
  - name: look-survey-totals/2
    viewport: phone
    steps:
      - goto: /survey/totals
      - checkpoint: page
  - name: look-survey-totals/3
    steps:
      - goto: '/survey/totals?_facet=family'
      - checkpoint: page
  - name: look-survey-totals/4
    viewport: phone
    steps:
      - goto: '/survey/totals?_facet=family'
      - checkpoint: page
  - name: look-survey-totals/5
    steps:
      - goto: '/survey/totals?_sort=name'
      - checkpoint: page
  - name: look-survey-totals/6
    viewport: phone
    steps:
      - goto: '/survey/totals?_sort=name'
      - checkpoint: page
  - name: look-survey-totals/7
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks'
      - checkpoint: page
  - name: look-survey-totals/8
    viewport: phone
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks'
      - checkpoint: page
  - name: look-survey-totals/9
    viewport: phone
    steps:
      - goto: '/survey/totals?_facet=family&_sort=name'
      - checkpoint: page
  - name: look-survey-totals/10
    steps:
      - goto: '/survey/totals?_facet=family&_sort=name'
      - checkpoint: page
  - name: look-survey-totals/11
    viewport: phone
    steps:
      - goto: '/survey/totals?_sort_desc=name'
      - checkpoint: page
  - name: look-survey-totals/12
    steps:
      - goto: '/survey/totals?_sort_desc=name'
      - checkpoint: page
  - name: look-survey-totals/13
    viewport: phone
    steps:
      - goto: '/survey/totals?family=Ducks'
      - checkpoint: page
  - name: look-survey-totals/14
    steps:
      - goto: '/survey/totals?family=Ducks'
      - checkpoint: page
  - name: look-survey-totals/15
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks&_sort=name'
      - checkpoint: page
  - name: look-survey-totals/16
    viewport: phone
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks&_sort=name'
      - checkpoint: page
  - name: look-survey-totals/17
    steps:
      - goto: '/survey/totals?_facet=family&_sort_desc=name'
      - checkpoint: page
  - name: look-survey-totals/18
    viewport: phone
    steps:
      - goto: '/survey/totals?_facet=family&_sort_desc=name'
      - checkpoint: page
  - name: look-survey-totals/19
    steps:
      - goto: '/survey/totals?family=Ducks&_sort=name'
      - checkpoint: page
  - name: look-survey-totals/20
    viewport: phone
    steps:
      - goto: '/survey/totals?family=Ducks&_sort=name'
      - checkpoint: page
  - name: look-survey-totals/21
    viewport: phone
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks&_sort_desc=name'
      - checkpoint: page
  - name: look-survey-totals/22
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks&_sort_desc=name'
      - checkpoint: page
  - name: look-survey-totals/23
    steps:
      - goto: '/survey/totals?family=Ducks&_sort_desc=name'
      - checkpoint: page
  - name: look-survey-totals/24
    viewport: phone
    steps:
      - goto: '/survey/totals?family=Ducks&_sort_desc=name'
      - checkpoint: page
  - name: look-survey-totals/25
    viewport: phone
    steps:
      - goto: '/survey/totals?_sort=family'
      - checkpoint: page
  - name: look-survey-totals/26
    steps:
      - goto: '/survey/totals?_sort=family'
      - checkpoint: page
  - name: page-home/1
    steps:
      - goto: /
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-survey/1
    steps:
      - goto: /
      - click: link "survey"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/2
    steps:
      - goto: /survey
      - click: link "5 hidden tables"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/3
    steps:
      - goto: /survey/sightings
      - click: link "✎ View and edit SQL"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/4
    steps:
      - goto: '/survey?sql=select+id%2C+species%2C+place%2C+observer%2C+day%2C+birds%2C+weather+from+sightings+order+by+id+limit+21'
      - click: link "hide"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/5
    steps:
      - goto: /survey/species
      - click: link "✎ View and edit SQL"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/6
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks'
      - click: link "✎ View and edit SQL"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/7
    steps:
      - goto: '/survey?sql=select+name%2C+family%2C+birds+from+totals+where+%22family%22+%3D+%3Ap0++limit+21&p0=Ducks'
      - click: link "hide"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/8
    steps:
      - goto: '/survey?sql=select+id%2C+name%2C+family+from+species+order+by+id+limit+21'
      - click: link "hide"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/9
    steps:
      - goto: '/survey/species?_facet=family&family=Ducks'
      - click: link "✎ View and edit SQL"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/10
    steps:
      - goto: '/survey?sql=select+id%2C+name%2C+family+from+species+where+%22family%22+%3D+%3Ap0+order+by+id+limit+21&p0=Ducks'
      - click: link "hide"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/11
    steps:
      - goto: /survey/observers
      - click: link "✎ View and edit SQL"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/12
    steps:
      - goto: '/survey/places?_facet=habitat&habitat=farmland'
      - click: link "✎ View and edit SQL"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/13
    steps:
      - goto: '/survey?sql=select+id%2C+name+from+observers+order+by+id+limit+21'
      - click: link "hide"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/14
    steps:
      - goto: '/survey?sql=select+id%2C+name%2C+habitat+from+places+where+%22habitat%22+%3D+%3Ap0+order+by+id+limit+21&p0=farmland'
      - click: link "hide"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/15
    steps:
      - goto: /survey/places
      - click: link "✎ View and edit SQL"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/16
    steps:
      - goto: '/survey/sightings?_next=20'
      - click: link "✎ View and edit SQL"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey/17
    steps:
      - goto: '/survey?sql=select+id%2C+name%2C+habitat+from+places+order+by+id+limit+21'
      - click: link "hide"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-observers/1
    steps:
      - goto: /
      - click: link "observers"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-observers/2
    steps:
      - goto: /survey/sightings
      - click: link "Samir Haddad"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-observers/3
    steps:
      - goto: /survey/sightings
      - click: link "Priya Raman"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-observers/4
    steps:
      - goto: /survey/observers
      - click: link "id ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-observers/5
    steps:
      - goto: /survey/observers
      - click: link "name"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-observers/6
    steps:
      - goto: /survey/sightings
      - click: link "Ines Carvalho"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-observers/7
    steps:
      - goto: /survey/sightings
      - click: link "Callum Adeyemi"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-observers/8
    steps:
      - goto: '/survey/observers?_sort_desc=id'
      - click: link "id ▲"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-observers/9
    steps:
      - goto: /survey/sightings
      - click: link "Diego Ferreira"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-observers/10
    steps:
      - goto: '/survey/observers?_sort=name'
      - click: link "name ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-observers/11
    steps:
      - goto: /survey/sightings
      - click: link "Hana Novak"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-observers/12
    steps:
      - goto: /survey/sightings
      - click: link "Odile Marchand"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-observers/13
    steps:
      - goto: /survey/sightings
      - click: link "Maren Okafor"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-observers/14
    steps:
      - goto: /survey/observers
      - click: link "2"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/1
    steps:
      - goto: /
      - click: link "places"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/2
    steps:
      - goto: /survey/sightings
      - click: link "Alder Carr"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/3
    steps:
      - goto: /survey/sightings
      - click: link "Quarry Wood"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/4
    steps:
      - goto: /survey/places
      - click: link "habitat"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/5
    steps:
      - goto: /survey/places
      - click: link "id ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/6
    steps:
      - goto: /survey/sightings
      - click: link "Long Meadow"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/7
    steps:
      - goto: /survey/places
      - click: link "name"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/8
    steps:
      - goto: '/survey/places?_facet=habitat'
      - click: link "farmland"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/9
    steps:
      - goto: /survey/sightings
      - click: link "Mill Pond"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/10
    steps:
      - goto: '/survey/places?_facet=habitat'
      - click: link "id ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/11
    steps:
      - goto: /survey/sightings
      - click: link "Saltings"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/12
    steps:
      - goto: '/survey/places?_facet=habitat'
      - click: link "name"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/13
    steps:
      - goto: '/survey/places?_facet=habitat&habitat=farmland'
      - click: link "✖"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/14
    steps:
      - goto: /survey/sightings
      - click: link "Beacon Hill"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/15
    steps:
      - goto: '/survey/places?_facet=habitat&habitat=farmland'
      - click: link "id ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/16
    steps:
      - goto: '/survey/places?_facet=habitat&habitat=farmland'
      - click: link "name"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/17
    steps:
      - goto: /survey/sightings
      - click: link "Reed Bed"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/18
    steps:
      - goto: '/survey/places?habitat=farmland'
      - click: link "id ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/19
    steps:
      - goto: '/survey/places?habitat=farmland'
      - click: link "name"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/20
    steps:
      - goto: /survey/places
      - click: link "6"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/21
    steps:
      - goto: /survey/places
      - click: link "habitat" in row with "id ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-places/22
    steps:
      - goto: '/survey/places?_facet=habitat'
      - click: link "wetland"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/1
    steps:
      - goto: /
      - click: link "sightings"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/2
    steps:
      - goto: /survey/sightings
      - click: link "1"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/3
    steps:
      - goto: /survey/sightings
      - click: link "species"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/4
    steps:
      - goto: /survey/sightings
      - click: link "2"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/5
    steps:
      - goto: /survey/sightings
      - click: link "day"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/6
    steps:
      - goto: /survey/sightings
      - click: link "id ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/7
    steps:
      - goto: /survey/sightings
      - click: link "3"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/8
    steps:
      - goto: /survey/sightings
      - click: link "species" in row with "id ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/9
    steps:
      - goto: /survey/sightings
      - click: link "4"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/10
    steps:
      - goto: /survey/sightings
      - click: link "Next page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/11
    steps:
      - goto: /survey/sightings
      - click: link "5"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/12
    steps:
      - goto: /survey/places/1
      - click: link "20 rows"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/13
    steps:
      - goto: /survey/sightings
      - click: link "6"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/14
    steps:
      - goto: '/survey/sightings?_facet=species'
      - click: link "day"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/15
    steps:
      - goto: /survey/sightings
      - click: link "7"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/16
    steps:
      - goto: '/survey/sightings?_facet=species'
      - click: link "id ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/17
    steps:
      - goto: '/survey/sightings?_facet=species'
      - click: link "species"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/18
    steps:
      - goto: /survey/sightings
      - click: link "8"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/19
    steps:
      - goto: '/survey/sightings?_facet=species'
      - click: link "Next page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-sightings/20
    steps:
      - goto: /survey/sightings
      - click: link "9"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/1
    steps:
      - goto: /
      - click: link "species"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/2
    steps:
      - goto: /survey/sightings
      - click: link "Goldfinch"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/3
    steps:
      - goto: /survey/sightings
      - click: link "Robin"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/4
    steps:
      - goto: /survey/species
      - click: link "family"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/5
    steps:
      - goto: /survey/species
      - click: link "id ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/6
    steps:
      - goto: /survey/sightings
      - click: link "Wren"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/7
    steps:
      - goto: /survey/species
      - click: link "name"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/8
    steps:
      - goto: '/survey/species?_facet=family'
      - click: link "Ducks"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/9
    steps:
      - goto: /survey/sightings
      - click: link "Grey heron"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/10
    steps:
      - goto: '/survey/species?_facet=family'
      - click: link "id ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/11
    steps:
      - goto: '/survey/species?_facet=family'
      - click: link "name"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/12
    steps:
      - goto: /survey/sightings
      - click: link "Teal"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/13
    steps:
      - goto: '/survey/species?_facet=family&family=Ducks'
      - click: link "✖"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/14
    steps:
      - goto: /survey/sightings
      - click: link "Bullfinch"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/15
    steps:
      - goto: '/survey/species?_facet=family&family=Ducks'
      - click: link "id ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/16
    steps:
      - goto: '/survey/species?_facet=family&family=Ducks'
      - click: link "name"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/17
    steps:
      - goto: '/survey/species?family=Ducks'
      - click: link "id ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/18
    steps:
      - goto: /survey/sightings
      - click: link "Blue tit"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/19
    steps:
      - goto: '/survey/species?family=Ducks'
      - click: link "name"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/20
    steps:
      - goto: /survey/sightings
      - click: link "Curlew"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/21
    steps:
      - goto: /survey/species
      - click: link "family" in row with "id ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/22
    steps:
      - goto: /survey/sightings
      - click: link "Kestrel"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-species/23
    steps:
      - goto: '/survey/species?_facet=family'
      - click: link "Finches"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-totals/1
    steps:
      - goto: /
      - click: link "totals"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-totals/2
    steps:
      - goto: /survey/totals
      - click: link "family"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-totals/3
    steps:
      - goto: /survey/totals
      - click: link "name"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-totals/4
    steps:
      - goto: '/survey/totals?_facet=family'
      - click: link "Ducks"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-totals/5
    steps:
      - goto: '/survey/totals?_facet=family'
      - click: link "name"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-totals/6
    steps:
      - goto: '/survey/totals?_sort=name'
      - click: link "name ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-totals/7
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks'
      - click: link "✖"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-totals/8
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks'
      - click: link "name"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-totals/9
    steps:
      - goto: '/survey/totals?_facet=family&_sort=name'
      - click: link "name ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-totals/10
    steps:
      - goto: '/survey/totals?family=Ducks'
      - click: link "name"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-totals/11
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks&_sort=name'
      - click: link "name ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-totals/12
    steps:
      - goto: '/survey/totals?family=Ducks&_sort=name'
      - click: link "name ▼"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: page-survey-totals/13
    steps:
      - goto: /survey/totals
      - click: link "family" in row with "name"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: press-survey/1
    steps:
      - goto: /survey
      - click: button "Format SQL"
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
      - checkpoint: page
  - name: press-survey-totals/1
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks'
      - click: link "Remove this filter"
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
      - checkpoint: page
  - name: search-survey/1
    steps:
      - goto: '/survey?sql=select+name%2C+family%2C+birds+from+totals+where+%22family%22+%3D+%3Ap0++limit+21&p0=Ducks'
      - {fill: textbox "p0", text: birds}
      - click: button "Run SQL"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey/2
    steps:
      - goto: '/survey?sql=select+name%2C+family%2C+birds+from+totals+where+%22family%22+%3D+%3Ap0++limit+21&p0=Ducks&_hide_sql=1'
      - {fill: textbox "p0", text: birds}
      - click: button "Run SQL"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey/3
    steps:
      - goto: '/survey?sql=select+id%2C+name%2C+family+from+species+where+%22family%22+%3D+%3Ap0+order+by+id+limit+21&p0=Ducks'
      - {fill: textbox "p0", text: zzyzx}
      - click: button "Run SQL"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey/4
    steps:
      - goto: '/survey?sql=select+id%2C+name%2C+habitat+from+places+where+%22habitat%22+%3D+%3Ap0+order+by+id+limit+21&p0=farmland'
      - {fill: textbox "p0", text: <i>"a"</i>}
      - click: button "Run SQL"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey/5
    steps:
      - goto: '/survey?sql=select+id%2C+species%2C+place%2C+observer%2C+day%2C+birds%2C+weather+from+sightings+where+%28%28id+%3E+%3Ap0%29%29+order+by+id+limit+21&p0=20'
      - {fill: textbox "p0", text: zzyzx}
      - click: button "Run SQL"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-observers/1
    steps:
      - goto: /survey/observers
      - {select: combobox, option: name}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-observers/2
    steps:
      - goto: /survey/observers
      - {fill: textbox number 3, text: Diego}
      - {select: combobox, option: id}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-places/1
    steps:
      - goto: /survey/places
      - {fill: textbox number 3, text: Quarry}
      - {select: combobox, option: id}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-places/2
    steps:
      - goto: '/survey/places?_facet=habitat&habitat=farmland'
      - {fill: textbox number 3, text: Beacon}
      - {select: combobox, option: name}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-places/3
    steps:
      - goto: /survey/places
      - {fill: textbox number 3, text: coast}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-places/4
    steps:
      - goto: '/survey/places?_facet=habitat&habitat=farmland'
      - {fill: textbox number 6, text: zzyzx}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-places/5
    steps:
      - goto: '/survey/places?_facet=habitat&habitat=farmland'
      - {select: combobox number 2, option: is null}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-places/6
    steps:
      - goto: '/survey/places?_facet=habitat&habitat=farmland'
      - {fill: textbox number 6, text: zzyzx}
      - {select: combobox number 2, option: is not null}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-sightings/1
    steps:
      - goto: /survey/sightings
      - {fill: textbox number 3, text: Quarry}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-sightings/2
    steps:
      - goto: '/survey/sightings?species=5'
      - click: checkbox "download file"
      - click: button "Export CSV"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-sightings/3
    steps:
      - goto: '/survey/sightings?observer=10'
      - click: checkbox "download file"
      - click: button "Export CSV"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-sightings/4
    steps:
      - goto: '/survey/sightings?species=5'
      - {fill: textbox number 6, text: Maren}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-sightings/5
    steps:
      - goto: '/survey/sightings?_facet=species&species=1'
      - click: checkbox "download file"
      - click: button "Export CSV"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-sightings/6
    steps:
      - goto: '/survey/sightings?_facet=species'
      - {select: combobox number 2, option: glob}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-sightings/7
    steps:
      - goto: '/survey/sightings?_facet_date=day&day__date=2025-06-19'
      - click: checkbox "download file"
      - click: button "Export CSV"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-sightings/8
    steps:
      - goto: '/survey/sightings?place=1'
      - {fill: textbox number 6, text: Priya}
      - {select: combobox number 2, option: is blank}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-sightings/9
    steps:
      - goto: /survey/sightings
      - {select: combobox, option: id}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-species/1
    steps:
      - goto: /survey/species
      - {fill: 'searchbox "Search:"', text: Finches}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-species/2
    steps:
      - goto: '/survey/species?_facet=family&family=Ducks'
      - {fill: 'searchbox "Search:"', text: Mallard}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-species/3
    steps:
      - goto: '/survey/species?_facet=family'
      - {select: combobox number 2, option: name}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-species/4
    steps:
      - goto: '/survey/species?family=Ducks'
      - {select: combobox number 2, option: name}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-species/5
    steps:
      - goto: '/survey/species?_sort_desc=id'
      - {fill: 'searchbox "Search:"', text: Curlew}
      - {select: combobox number 2, option: id}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-species/6
    steps:
      - goto: '/survey/species?_facet=family&family=Ducks&_sort_desc=id'
      - {fill: 'searchbox "Search:"', text: zzyzx}
      - {select: combobox number 2, option: name}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-species/7
    steps:
      - goto: '/survey/species?_facet=family&family=Ducks&_sort=name'
      - {fill: textbox number 7, text: <i>"a"</i>}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-species/8
    steps:
      - goto: '/survey/species?family=Ducks&_sort_desc=id'
      - {select: combobox number 3, option: glob}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-species/9
    steps:
      - goto: '/survey/species?family=Ducks&_sort=name'
      - {fill: textbox number 7, text: <i>"a"</i>}
      - {select: combobox number 3, option: is blank}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-species/10
    steps:
      - goto: /survey/species
      - {select: combobox number 2, option: id}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-totals/1
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks'
      - {fill: textbox number 3, text: birds}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-totals/2
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks'
      - click: link "Remove this filter"
      - {select: combobox, option: family}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-totals/3
    steps:
      - goto: '/survey/totals?family=Ducks'
      - {select: combobox number 2, option: glob}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-totals/4
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks'
      - {select: combobox, option: name}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-totals/5
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks'
      - click: link "Remove this filter"
      - {fill: textbox number 3, text: Mallard}
      - {select: combobox, option: birds}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-totals/6
    steps:
      - goto: '/survey/totals?family=Ducks'
      - {fill: textbox number 6, text: <i>"a"</i>}
      - {select: combobox number 2, option: in}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-totals/7
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks'
      - {fill: textbox number 3, text: birds}
      - {select: combobox, option: birds}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-totals/8
    steps:
      - goto: '/survey/totals?family=Ducks'
      - {fill: textbox number 3, text: ''}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}
  - name: search-survey-totals/9
    steps:
      - goto: '/survey/totals?_facet=family&family=Ducks'
      - {fill: textbox number 6, text: Mallard}
      - click: button "Apply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page, ignore: ['took\s*\d+(?:\.\d+)?ms']}

# Not reached:
#   visitor: /survey/sightings?_facet&_facet_date&_facet_size: past the limit on pages or time
#   visitor: /survey/sightings?_facet&_facet_date&_next: past the limit on pages or time
#   visitor: /survey/sightings?_facet&_facet_date&_sort: past the limit on pages or time
#   visitor: /survey/sightings?_facet&_facet_date&_sort_desc: past the limit on pages or time
#   visitor: /survey/sightings?_facet&_facet_date&day__date: past the limit on pages or time
#   visitor: /survey/sightings?_facet&_facet_date&species: past the limit on pages or time
#   visitor: /survey/sightings?_facet&_next&_sort: past the limit on pages or time
#   visitor: /survey/sightings?_facet&_next&_sort_desc: past the limit on pages or time
#   visitor: /survey/sightings?_facet&_next&species: past the limit on pages or time
#   visitor: /survey/sightings?_facet&_sort&species: past the limit on pages or time
#   visitor: /survey/sightings?_facet&_sort_desc&species: past the limit on pages or time
#   visitor: /survey/sightings?_facet&observer: past the limit on pages or time
#   visitor: /survey/sightings?_facet&place: past the limit on pages or time
#   visitor: /survey/sightings?_facet_date&_facet_size: past the limit on pages or time
#   visitor: /survey/sightings?_facet_date&_next: past the limit on pages or time
#   visitor: /survey/sightings?_facet_date&_sort: past the limit on pages or time
#   visitor: /survey/sightings?_facet_date&_sort&day__date: past the limit on pages or time
#   visitor: /survey/sightings?_facet_date&_sort_desc: past the limit on pages or time
#   visitor: /survey/sightings?_facet_date&_sort_desc&day__date: past the limit on pages or time
#   visitor: /survey/sightings?_facet_date&observer: past the limit on pages or time
#   visitor: /survey/sightings?_facet_date&place: past the limit on pages or time
#   visitor: /survey/sightings?_facet_date&species: past the limit on pages or time
#   visitor: /survey/sightings?_next&_sort: past the limit on pages or time
#   visitor: /survey/sightings?_next&_sort_desc: past the limit on pages or time
#   visitor: /survey/sightings?_sort&observer: past the limit on pages or time
#   visitor: /survey/sightings?_sort&place: past the limit on pages or time
#   visitor: /survey/sightings?_sort&species: past the limit on pages or time
#   visitor: /survey/sightings?_sort_desc&observer: past the limit on pages or time
#   visitor: /survey/sightings?_sort_desc&place: past the limit on pages or time
#   visitor: /survey/sightings?_sort_desc&species: past the limit on pages or time
#   visitor: /survey/sightings?day__date: past the limit on pages or time
