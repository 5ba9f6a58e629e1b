"""Users, their passwords and the codes that are mailed to them."""

import hashlib
import hmac
from datetime import datetime, timedelta

from webtown.kit.world.world import Row, World

Purpose = str  # "confirm", "reset", or a site's own

# A real algorithm at a low work factor: at full strength it would be most of a case's time.
_HASH_ROUNDS = 1000
MIN_PASSWORD = 8
CODE_MINUTES = 15
CODE_TRIES = 5


def create_user(world: World, *, email: str, password: str, **columns: object) -> Row:
    password_hash = _new_hash(world, password)
    return world.get(
        "users", world.insert("users", email=email.lower(), password_hash=password_hash, **columns)
    )


def user_with_email(world: World, email: str) -> Row | None:
    return world.find("users", email=email.lower())


def has_password(user: Row, password: str) -> bool:
    return is_hash_of(user["password_hash"], password)


def is_hash_of(stored: str, password: str) -> bool:
    return hmac.compare_digest(stored.encode(), _hash(password, stored.partition("$")[0]).encode())


def set_password(world: World, user: Row, password: str) -> None:
    """Also signs the user out everywhere."""
    world.update("users", user["id"], password_hash=_new_hash(world, password))
    world.execute("DELETE FROM _sessions WHERE user_id = ?", user["id"])


def issue_code(world: World, user: Row, purpose: Purpose) -> str:
    """Six digits, which replace any earlier code for the same purpose."""
    world.execute("DELETE FROM _codes WHERE user_id = ? AND purpose = ?", user["id"], purpose)
    code = str(world.dice("code").between(100_000, 999_999))
    expires_at = world.now + timedelta(minutes=CODE_MINUTES)
    world.insert("_codes", user_id=user["id"], purpose=purpose, code=code, expires_at=expires_at)
    return code


def redeem_code(world: World, user: Row, purpose: Purpose, code: str) -> bool:
    """A code works once, in time, and not after too many wrong guesses."""
    issued = world.find("_codes", user_id=user["id"], purpose=purpose)
    if not issued or issued["misses"] >= CODE_TRIES:
        return False
    if issued["code"] != code or world.now > datetime.fromisoformat(issued["expires_at"]):
        world.update("_codes", issued["id"], misses=issued["misses"] + 1)
        return False
    world.delete("_codes", issued["id"])
    return True


def _new_hash(world: World, password: str) -> str:
    return _hash(password, salt=world.dice("salt").text(16))


def _hash(password: str, salt: str) -> str:
    digest = hashlib.pbkdf2_hmac("sha256", password.encode(), salt.encode(), _HASH_ROUNDS)
    return f"{salt}${digest.hex()}"
