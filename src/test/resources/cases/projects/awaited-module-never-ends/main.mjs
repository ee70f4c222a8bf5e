// stderr: unsettled top-level await
import './stuck.mjs';
console.log('never');
