"""Reading HTTP messages, and passing them on."""

import asyncio

import pytest

from webtown.base.http_messages import read_reply, read_request

pytestmark = pytest.mark.anyio
CHUNKED = b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n"
CHUNKS = b"2;note\r\nhe\r\n3\r\nllo\r\n0\r\n\r\n"


def stream(data):
    reader = asyncio.StreamReader()
    reader.feed_data(data)
    reader.feed_eof()
    return reader


async def test_a_request_goes_on_with_its_path_alone_and_its_headers_as_they_were_spelled():
    sent = b"GET http://a.localhost/b?c=http://d/ HTTP/1.1\r\nHost: a\r\nX-ONE:  \xe9\r\n"
    request = await read_request(stream(sent + b"x-one: 2\r\nProxy-Connection: a\r\n\r\n"))
    request.drop_origin()
    assert request.headers["x-one"] == "é"
    assert request.encode({"Host": "b"}) == (
        b"GET /b?c=http://d/ HTTP/1.1\r\nX-ONE: \xe9\r\nx-one: 2\r\n"
        b"Host: b\r\nConnection: close\r\n\r\n"
    )


@pytest.mark.parametrize(
    ("method", "sent", "body"),
    [
        ("GET", CHUNKED + CHUNKS, b"hello"),
        ("GET", b"HTTP/1.1 200\r\nContent-Length: 5\r\n\r\nhello and more", b"hello"),
        ("GET", b"HTTP/1.0 200 OK\r\n\r\nhello", b"hello"),
        ("HEAD", b"HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\n", b""),
        ("GET", b"HTTP/1.1 101 Switching\r\nUpgrade: websocket\r\n\r\nframes", b""),
    ],
)
async def test_a_body_ends_where_its_head_says(method, sent, body):
    reader = stream(sent)
    assert await (await read_reply(reader, method)).read_body(reader, 100) == body


@pytest.mark.parametrize(("passed", "body"), [(CHUNKS, b"hello"), (CHUNKS[:16], b"hel")])
async def test_chunks_that_have_passed_are_joined_as_far_as_they_go(passed, body):
    assert (await read_reply(stream(CHUNKED))).body_in(passed) == body


@pytest.mark.parametrize(
    "sent", [b"", b"hello\r\n\r\n", b"HTTP/1.1 200 OK\r\nno colon\r\n\r\n", b"a" * 70_000], ids=len
)
async def test_what_is_not_http_is_refused(sent):
    with pytest.raises((ValueError, EOFError)):
        await read_reply(stream(sent))
