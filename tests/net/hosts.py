"""Hosts in network namespaces of their own, with no way out, joined by a wire that delays and loses packets.

Each has one TUN device, whose other side is in this process. So nothing reaches any other network.
"""

import fcntl
import heapq
import os
import random
import select
import socket
import struct
import subprocess
import sys
import threading
import time

_TUNSETIFF, _IFF_TUN, _IFF_NO_PI = 0x400454CA, 0x0001, 0x1000


def ip(words):
    subprocess.run(["ip", *words.split()], check=True)


class Hosts:
    def __init__(self, count, *, delay=0.0, jitter=0.0, loss=0.0, addresses=None):
        """`delay` is each way, in seconds. Any `addresses` are those hosts' by number, and exist only on this wire."""
        self.delay, self.jitter, self.loss = delay, jitter, loss
        self.cut_off, self.bytes_moved = set(), [0] * count
        self._names = [f"retro{os.getpid()}-{number}" for number in range(count)]
        self._addresses = {number: f"10.77.0.{number + 1}" for number in range(count)} | (addresses or {})
        self._devices, self._programs, self._is_open = [], [], True
        for number, name in enumerate(self._names):
            self._devices.append(device := os.open("/dev/net/tun", os.O_RDWR))
            fcntl.ioctl(device, _TUNSETIFF, struct.pack("16sH", name.encode(), _IFF_TUN | _IFF_NO_PI))
            ip(f"netns add {name}")
            ip(f"link set {name} netns {name}")
            for words in (f"addr add {self._addresses[number]}/24 dev {name}", f"link set {name} up", "link set lo up"):
                ip(f"-n {name} {words}")
            for other in self._addresses.keys() - {number}:
                ip(f"-n {name} route add {self._addresses[other]} dev {name}")
        self._wire = threading.Thread(target=self._carry, daemon=True)
        self._wire.start()

    def python(self, number, *arguments, **details):
        command = ["ip", "netns", "exec", self._names[number], sys.executable, *map(str, arguments)]
        self._programs.append(program := subprocess.Popen(command, text=True, **details))
        return program

    def retro(self, number, *arguments, **details):
        return self.python(number, "-m", "retro", *arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **details)

    def close(self):
        for program in self._programs:
            program.kill()
            program.wait()
        self._is_open = False
        self._wire.join()
        for device, name in zip(self._devices, self._names, strict=True):
            os.close(device)
            ip(f"netns delete {name}")

    def _carry(self):
        chance, on_the_way = random.Random(1), []
        addresses = {socket.inet_aton(address): number for number, address in self._addresses.items()}
        while self._is_open:
            wait = min(max(on_the_way[0][0] - time.monotonic(), 0), 0.05) if on_the_way else 0.05
            for device in select.select(self._devices, [], [], wait)[0]:
                packet, sender = os.read(device, 1 << 16), self._devices.index(device)
                receiver = addresses.get(packet[16:20]) if packet[0] >> 4 == 4 else None
                if receiver is not None and chance.random() >= self.loss:
                    for number in (sender, receiver):
                        self.bytes_moved[number] += len(packet)
                    due = time.monotonic() + self.delay + chance.uniform(-self.jitter, self.jitter)
                    heapq.heappush(on_the_way, (due, sender, receiver, packet))
            while on_the_way and on_the_way[0][0] <= time.monotonic():
                _, sender, receiver, packet = heapq.heappop(on_the_way)
                if not self.cut_off & {sender, receiver}:
                    os.write(self._devices[receiver], packet)
