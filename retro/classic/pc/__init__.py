"""The PC that classic programs run on: a keyboard buffer, a clock, a speaker and a monitor."""
