import '@fontsource-variable/inter/wght.css';
import 'uplot/dist/uPlot.min.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/setup.css';
import './styles/fight.css';
import './styles/lanes.css';
import './styles/tables.css';
import './styles/figures.css';
import './styles/report.css';
import './styles/tune.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { followAddress } from './state/address.ts';
import { followServedPacks } from './state/served.ts';

followAddress(followServedPacks);
render(<App />, document.getElementById('app') as HTMLElement);
