'use strict';
// The https module. It has only requests to other hosts, whose replies are simulated.

require('internal/http/client')(exports, 'https', 443);
