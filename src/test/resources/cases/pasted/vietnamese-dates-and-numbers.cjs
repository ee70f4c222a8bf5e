console.log(
  (1234567.891).toLocaleString('vi-VN'),
  (1e9).toLocaleString('vi'),
  new Date(1e11).toLocaleTimeString('vi-VN'),
  new Date(1e11).toLocaleString('vi-VN'),
  new Date(1e11).toLocaleDateString('vi-VN'),
);
