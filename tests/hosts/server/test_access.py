import httpx
import pytest


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "example.test"},
        {"host": "localhost.example.test"},
        {"host": "127.0.0.1@example.test"},
        {"host": "192.0.2.1"},
        {"host": "["},
        {"origin": "http://example.test"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
    ],
)
def test_another_host_or_origin_is_refused(server, headers):
    assert server.http.get("/", headers=headers).status_code == 403
    assert server.http.post("/operations/open_link", json={}, headers=headers).status_code == 403


def test_our_own_page_is_served_under_a_strict_policy(server):
    own = f"localhost:{server.port}"
    page = server.http.get("/", headers={"host": own, "origin": f"http://{own}"})
    policy = page.raise_for_status().headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_request_over_the_cap_is_refused(server, is_chunked):
    body = b"#" * 1_000_001
    answer = server.http.post("/operations/deal", content=iter([body]) if is_chunked else body)
    assert (answer.status_code, answer.json()["error"]) == (
        413,
        "That is over 1 MB, which is the limit.",
    )


def test_a_device_joins_by_the_token_and_stays_joined_until_it_is_reset(start_server):
    server = start_server("--lan")
    for path in ("/", "/?token=wrong", "/?token=é", "/devices", "/static/js/main.js"):
        assert server.http.get(path).status_code == 403
    with httpx.Client(base_url=server.url, follow_redirects=True, trust_env=False) as tablet:
        assert "token" not in str(tablet.get(server.address).raise_for_status().url)
        assert tablet.get("/devices/code.svg").text.count("<svg") == 1
        server.stop()
        server.start()
        assert tablet.get("/devices").status_code == 200

        server.http.get(server.address)
        server.http.post("/devices/reset").raise_for_status()
        assert server("catalogue")
        assert tablet.get("/devices").status_code == 403
        assert tablet.get(server.address).status_code == 403


def test_the_token_can_be_reset_from_the_terminal(start_server):
    first = start_server("--lan")
    first.stop()
    second = start_server("--lan", "--reset-token", port=first.port)
    assert second.http.get(first.address).status_code == 403
    assert second.http.get(second.address).status_code == 303


def test_a_reset_from_a_tablet_leaves_the_computer_joined(start_server):
    server = start_server("--lan")
    server.http.get(server.address)
    # Only the header names another address: every request goes to this server on loopback.
    joined = {"cookie": f"backbone_token={server.http.cookies['backbone_token']}"}
    tablet = joined | {"host": f"192.0.2.1:{server.port}"}
    assert httpx.post(f"{server.url}/devices/reset", headers=tablet, trust_env=False).is_success
    assert server("catalogue")
    shut_out = httpx.get(server.url, headers=tablet, trust_env=False)
    assert (shut_out.status_code, "<h1>" in shut_out.text) == (403, True)
    server.http.get("/").raise_for_status()
    assert server("catalogue")
    assert httpx.get(server.url, headers=joined, trust_env=False).status_code == 403
