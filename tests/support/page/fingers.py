"""Touches with exact times, so that a slow machine can't stretch a double tap into two taps."""

import time


class Fingers:
    def __init__(self, table):
        self.table, self._down, self._now = table, {}, 0
        self._device = table.page.context.new_cdp_session(table.page)

    def _send(self, kind, points):
        points = [{"x": x, "y": y, "id": id} for id, (x, y) in points.items()]
        event = {"type": kind, "touchPoints": points, "timestamp": self._now}
        self._device.send("Input.dispatchTouchEvent", event)

    def point(self, where):
        if isinstance(where, str):
            return self.table.centre(where)
        if isinstance(where, tuple | list):
            return where
        box = where.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def press(self, where, finger=0, after=None):
        """`after` is the time since the last touch. Without it, that was long ago."""
        self._down[finger] = self.point(where)
        if after is None or not self._now:
            # Ahead of the real time, so that no touch seems older than what it lands on.
            self._now, after = max(time.time() + 60, self._now), 3
        self._now += after
        self._send("touchStart", self._down)

    def slide(self, where, finger=0):
        self._down[finger] = self.point(where)
        self._send("touchMove", self._down)

    def lift(self, finger=0):
        self._now += 0.06
        self._send("touchEnd", {finger: self._down.pop(finger)})

    def tap(self, where, finger=0, after=None):
        self.press(where, finger, after)
        self.lift(finger)

    def double_tap(self, where, gap=0.25, between=None):
        point = self.point(where)
        self.tap(point)
        if between:
            between()
        self.tap(point, after=gap)
        return self.table.settle()
