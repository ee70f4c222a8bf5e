import './middle.mjs';
log('top');
