// </script><img src="https://example.invalid/a.png" onerror="document.title = 'broken'"><!--
const words = "</script><script>document.title='broken'</script> {{player}} $1 &amp; <b>bold</b>";
setTimeout(() => console.log('<i id=x>'), 5);
Promise.resolve('<svg onload=1>').then((value) => console.error(value));
console.log(words);

/* lesson
title: <u>Markup</u> & "quotes"
question: Is `<em>` <em>text</em>?
explanation: <img src=//example.invalid/b.png> is.
*/
