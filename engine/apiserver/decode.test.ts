import { describe, expect, it } from 'vitest';
import { decode } from './decode.ts';
import { JsonCache } from './json-cache.ts';

const pod = (name, container) => ({ metadata: { name }, spec: { containers: [{ name: 'app', ...container }] } });

describe('requests that share their pod specs', () => {
  it('share equal specs only, and read what they would alone', () => {
    const options = { podSpecs: new JsonCache() };
    const raws = ['0.5', '0.5', '1'].map((cpu, index) => pod(`p${index}`, { resources: { requests: { cpu } } }));
    const pods = raws.map((raw) => decode('Pod', raw, options));
    expect(pods).toEqual(raws.map((raw) => decode('Pod', raw)));
    expect(pods[1].spec).toBe(pods[0].spec);
    expect(pods[2].spec).not.toBe(pods[0].spec);
  });

  it('are each told of an unknown field', () => {
    const warnings = [];
    const options = { podSpecs: new JsonCache(), warn: (message) => warnings.push(message) };
    for (const name of ['a', 'b']) decode('Pod', pod(name, { imag: 'nginx' }), options);
    expect(warnings).toEqual(Array(2).fill('unknown field "spec.containers[0].imag"'));
  });

  it('are each refused for a wrong type', () => {
    const options = { podSpecs: new JsonCache() };
    for (const name of ['a', 'b']) {
      expect(() => decode('Pod', pod(name, { image: 1 }), options)).toThrow('cannot unmarshal number');
    }
  });
});
