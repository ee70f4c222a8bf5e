import './leaf.mjs';
log('middle');
