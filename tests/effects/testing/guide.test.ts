// The suite that "Find bugs with properties" shows, run as it stands.
import "../../../docs/examples/properties/lander.test.js";
