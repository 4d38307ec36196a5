from whatsit.cli import run

run()
