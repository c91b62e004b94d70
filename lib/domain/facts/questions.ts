// Plain data, which browsers load with a form.

/** What a tenant may ask of a listing that does not say. The names are in the API, and in browsers' storage. */
export const QUESTIONS = {
  ceiling: 'How high are the ceilings?',
  power: 'How many amps does the space have, and is the power single-phase or three-phase?',
  floorLoad: 'What load is the floor rated for?',
  door: 'How wide and how high is the door?',
  freight: 'Is there a freight elevator, and what size and weight does it take?',
  water: 'Is there a sink or a floor drain in the space itself?',
  ventilation: 'Is the space ventilated to the outside?',
  access: 'At what hours can tenants get in?',
  noise: 'What are the rules on noise?',
  work: 'What kinds of work are allowed, and what kinds are not?',
  stepFree: 'Is the way from the street to the space free of steps?',
  tenure: 'Is the space private or shared, and is it a sublet? If so, until when?',
  costs: 'Which costs does the rent include, and which are extra?',
};

export type Topic = keyof typeof QUESTIONS;
export const TOPICS = Object.keys(QUESTIONS) as Topic[];
