console.log(
  new Date(1e11).toLocaleTimeString('en-US', { hour12: false }),
  new Date(1e11).toLocaleTimeString('en-GB'),
  new Date(1e11).toLocaleString('en-GB'),
  new Date(0).toLocaleTimeString([], { hour12: false }),
);
