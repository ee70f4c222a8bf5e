console.log('once', module.parent === require.main, this === exports, require('path').basename(__dirname));
