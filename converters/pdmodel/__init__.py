"""Write a Paddle 3 PIR model as the `.pdmodel` that Paddle 2.x would have exported."""
